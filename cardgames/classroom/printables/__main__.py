from cardgames.classroom.printables.build import build
from cardgames.classroom.printables.built_files import folder

print(f"Wrote {len(build(folder()))} files to {folder()}")
