TITLE = "Where should I hide her?"
SLUG = "hide-her"
IDEA = "Total probability; mixed strategies"
NEEDS = (1, 4)
QUESTION = (
    "Your neighbor rolls a die to pick a card from your fan. Where should you put the maid to get rid of her?"
)
CHOICES = ("In the middle", "At an edge", "Somewhere new each time", "It makes no difference")
