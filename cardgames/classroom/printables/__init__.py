"""What a teacher prints. `python -m cardgames.classroom.printables` builds it all into lessons/teacher."""
