"""Other formats and the Hugging Face Hub."""
