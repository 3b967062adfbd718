# Personas from NIST's excerpt of the American Community Survey (2019), a file of codes.
# It has no column for employment or for urban and rural, so those are drawn from the figures for the USA.
#   lifeloom build pipelines/examples/acs.yaml --profiles path/to/national2019.csv
name: acs
personas: 100
countries: [USA]
profiles:
  path: national2019.csv
  missing: [N]
  columns:
    age: AGEP
    weight: PWGTP
    sex:
      name: SEX
      values: {1: male, 2: female}
    marital:
      name: MSP
      values: {1: partnered, 2: partnered, 3: widowed, 4: separated, 5: separated, 6: single}
    education:
      name: EDU
      values:
        {1: none, 2: none, 3: primary, 4: primary, 5: secondary, 6: secondary, 7: secondary,
         8: tertiary, 9: tertiary, 10: tertiary, 11: tertiary, 12: tertiary}
    means:
      name: PINCP_DECILE
      values: {0: low, 1: low, 2: low, 3: middle, 4: middle, 5: middle, 6: middle, 7: high, 8: high, 9: high}
  balance: [RAC1P, OWN_RENT]
