"""Autograders for Gradescope and Autolab. All but `writing` runs on the platform."""
