"""The peer's write-then-critique job, for benchmarks/calls.py: python data_designer_job.py BASE_URL CONCURRENCY"""

import sys

import tiktoken


class WordCounter:
    """Stands in for the tokenizer that would be downloaded."""

    def encode(self, text, **_):
        return text.split()


def main(base_url, concurrency):
    tiktoken.get_encoding = lambda name: WordCounter()
    import data_designer.config as dd
    from data_designer.interface import DataDesigner

    parameters = dd.ChatCompletionInferenceParams(max_parallel_requests=int(concurrency))
    model = dd.ModelConfig(alias="m", model="scripted", provider="local", inference_parameters=parameters)
    job = dd.DataDesignerConfigBuilder(model_configs=[model])
    topics = dd.CategorySamplerParams(values=["dining", "travel", "work"])
    job.add_column(dd.SamplerColumnConfig(name="topic", sampler_type=dd.SamplerType.CATEGORY, params=topics))
    job.add_column(dd.LLMTextColumnConfig(name="draft", model_alias="m", prompt="Write a chat about {{ topic }}."))
    job.add_column(dd.LLMTextColumnConfig(name="verdict", model_alias="m", prompt="Check this chat: {{ draft }}"))
    designer = DataDesigner("artifacts", model_providers=[dd.ModelProvider(name="local", endpoint=base_url)])
    designer.set_run_config(dd.RunConfig(otel_metrics_port=None))
    designer.create(job, num_records=2000)


if __name__ == "__main__":
    main(*sys.argv[1:])
