"""The student's page and the staff page: single files that load nothing and need no script."""
