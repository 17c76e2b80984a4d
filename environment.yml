# In the course's folder: conda env create -f environment.yml
name: labutils
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pip
  - pip:
      # The course, and with it the libraries that pyproject.toml lists.
      - -e .
