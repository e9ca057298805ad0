"""`/drill`: one skill, many short attempts, against stated criteria."""
