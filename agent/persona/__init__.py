"""Who the persona is: style, emotion and personality."""
