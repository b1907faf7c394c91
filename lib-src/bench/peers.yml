name: firth-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - gensim=4.4.0
  - numpy
  - scipy
  - scikit-learn
  - numba
  - pip
  - pip:
      - bm25s
