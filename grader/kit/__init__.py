"""Writing the students' kit. This part stays with the staff."""
