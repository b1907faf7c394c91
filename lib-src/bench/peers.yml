name: firth-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - gensim=4.4.0
  - numpy
  - scipy
  - scikit-learn
  - numba
  - pip
  - pip:
      - bm25s
