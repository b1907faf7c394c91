name: firth
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - openjdk=25
  - maven
  - ijava=1.4.0
  - jupyterlab
  - pandoc>=3.12
  - nbclient
  - nbgrader
