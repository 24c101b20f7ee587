"""Each day's three quests, and the monthly awards. docs/today.md explains them."""
