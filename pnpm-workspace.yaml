packages:
  - .
  - packages/*
  - test-vectors
  - tests/*
  - examples/*
  - bench
  - scripts

allowBuilds:
  esbuild: false
  msgpackr-extract: false
  workerd: false

permissions:
  tsdown:
    skills: false
