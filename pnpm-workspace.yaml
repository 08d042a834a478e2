packages:
  - packages/*
  - apps/*
  - examples
allowBuilds:
  esbuild: false
  msgpackr-extract: false
  pnpm: true
