"""What any course needs: the kinds of exercise, their card, and a learner's progress."""
