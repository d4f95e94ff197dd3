from reference.maze.cases import routes

__all__ = ["routes"]
