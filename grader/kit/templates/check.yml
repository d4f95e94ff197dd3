name: Check

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "{{ python }}"
      - run: python grade.py check --report --junit junit.xml
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: report
          path: |
            check-report.html
            junit.xml
