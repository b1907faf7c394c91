name: firth-linters
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - shellcheck
  - ruff
  - mypy
