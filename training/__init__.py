"""Trains the board network, and in `training.fights` the fight network."""
