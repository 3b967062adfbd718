"""Who is sampled: margins, IPF and the balanced draw."""
