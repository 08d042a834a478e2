packages:
  - packages/*
  - apps/*
allowBuilds:
  esbuild: false
  msgpackr-extract: false
