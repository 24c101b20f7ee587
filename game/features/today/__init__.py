"""Each day's deal and three quests, and the monthly awards."""
