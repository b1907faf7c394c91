name: firth-linters
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - shellcheck
  - ruff
  - mypy
