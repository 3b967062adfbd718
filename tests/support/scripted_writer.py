"""A model that does as Lifeloom's prompts ask, for the scripted server. `corrupt` makes it misbehave."""

import json
import re
import zlib

from support.model_server import prompt_of


def brief_of(body):
    return json.loads(re.search(r"```json\n(.*?)\n```", prompt_of(body), re.S).group(1))


def _reply_to(step):
    return " ".join(["I see.", *(f"You could {m['words']}." for m in step["must_say"] if m["speaker"] == "assistant")])


def scripted_writer(corrupt=None, rejected_share=0.0, critic=None):
    """`corrupt(brief, turns)` may edit a session's turns in place. The critic approves all unless one is given."""

    def script(body):
        brief = brief_of(body)
        if "steps" in brief:
            turns = [
                {"role": role, "text": text}
                for step in brief["steps"]
                for role, text in (("user", step["gist"]), ("assistant", _reply_to(step)))
            ]
            if corrupt:
                corrupt(brief, turns)
            return json.dumps({"turns": turns})
        if "draft" in brief:
            if zlib.crc32(prompt_of(body).encode()) % 1000 < 1000 * rejected_share:
                quote = brief["draft"][0]["text"]
                return json.dumps({"faults": [{"kind": "broken_voice", "quote": quote, "why": "Too stiff."}]})
            return json.dumps(critic(brief) if critic else {"faults": []})
        if "description" in brief:
            return '{"faults": []}'
        if "must_include" in brief:
            return f"Prose about {' and '.join(brief['must_include']) or 'the day'}."
        if "candidates" in brief:
            return json.dumps({"ranking": sorted(brief["candidates"], reverse=True)})
        if "step" in brief:
            return brief["step"]["gist"]
        return (
            f"You could {brief['recommend']}. I would not try {brief['pass_over']}."
            if "recommend" in brief
            else "I see."
        )

    return script
