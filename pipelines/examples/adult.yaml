# Personas from UCI Adult (doi:10.24432/C5XW20), a file without a header.
#   lifeloom build pipelines/examples/adult.yaml --profiles path/to/adult.data
name: adult
personas: 100
countries: [USA]
profiles:
  path: adult.data
  header:
    [age, workclass, fnlwgt, education, education-num, marital-status, occupation, relationship, race, sex,
     capital-gain, capital-loss, hours-per-week, native-country, income]
  columns:
    weight: fnlwgt
    employment:
      name: workclass
      values:
        Private: employed
        Self-emp-inc: employed
        Self-emp-not-inc: employed
        Federal-gov: employed
        State-gov: employed
        Local-gov: employed
        Without-pay: employed
        Never-worked: unemployed
    means:
      name: income
      values: {">50K": high, "<=50K": unknown}
  balance: [race, income]
  keep: [hours-per-week]
