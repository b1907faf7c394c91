name: firth-encoder-peers
channels:
  - conda-forge
  - nodefaults
# ONNX Runtime has the version that pom.xml gives it, which has no build for a newer Python.
dependencies:
  - python=3.13
  - pytorch-cpu=2.8
  - pip
  - pip:
      - sentence-transformers[onnx]==5.1.2
      - onnxruntime==1.23.2
