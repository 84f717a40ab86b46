"""What is learned about a person: style, emotion, personality, facts and the summary."""
