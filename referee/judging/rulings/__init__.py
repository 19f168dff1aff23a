"""The rulings that change what is judged: which moves count, and who takes part in which deal."""
