# Copy this to .github/workflows/ of a PRIVATE repository that holds:
#   backtrack-grader/   a copy of this project
#   assignment/         from `grade init assignment`
#   submissions/        a folder, a zip or a .py file for each submission
name: Grade

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: grade-${{ github.ref }}
  cancel-in-progress: true

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - run: python -m pip install ./backtrack-grader
      - run: grade submissions --assignment ./assignment --out reports --junit reports/junit.xml
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: reports
          path: reports/
