"""A different exercise and answer key for each student: exercises.py NAME [NAME ...]"""

import sys
from zlib import crc32

import perceptron_anim as pa

clips = []
for student in sys.argv[1:] or sys.exit(__doc__):
    exercise = {
        "data": "blobs",
        "points": 4,
        "seed": crc32(student.encode()),  # the same name always gets the same numbers
        "init": "zeros",
        "tie": "mistake",
        "order": "cyclic",
        "epochs": 2,
        "title": f"Perceptron exercise for {student}",
    }
    clips.append({**exercise, "blank": True, "output": f"outputs/exercises/{student}-exercise.tex"})
    clips.append({**exercise, "output": f"outputs/exercises/{student}-key.tex"})

for result in pa.batch(clips):
    print(result.status, *result.outputs)
