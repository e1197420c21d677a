"""The ways people make such a clip today: peers.py WAY PLAN.json OUTPUT

A plan fixes the data, the size and every frame's length. A peer draws only the regions, the line,
the points, a ring and one caption, so the comparison leans its way.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

BLUE, ORANGE = "#d3e6f5", "#fde8d0"
FPS = 25


class Plan:
    def __init__(self, path: str) -> None:
        plan = json.loads(Path(path).read_text())
        self.points, self.targets, self.lines = (
            np.array(plan[k]) for k in ("points", "targets", "lines")
        )
        self.size, self.ticks, self.picks = plan["size"], plan["ticks"], plan["picks"]
        self.low, self.high = self.points.min(axis=0) - 1, self.points.max(axis=0) + 1
        (left, bottom), (right, top) = self.low, self.high
        self.corners = np.array([(left, bottom), (right, bottom), (right, top), (left, top)])
        self.times = np.linspace(0, len(self.picks), len(self.ticks))  # in updates

    def at(self, time: float) -> tuple[np.ndarray, np.ndarray, np.ndarray, str]:
        """The positive region, the line's ends, the picked point and the caption."""
        update = min(int(time), len(self.picks) - 1)
        old, new = self.lines[update : update + 2]
        line = old + (time - update) * (new - old)
        sums, region, ends = self.corners @ line[:2] + line[2], [], []
        for k, corner in enumerate(self.corners):
            if sums[k - 1] * sums[k] < 0:
                ends.append(
                    corner + (self.corners[k - 1] - corner) * sums[k] / (sums[k] - sums[k - 1])
                )
                region.append(ends[-1])
            region += [corner] * int(sums[k] >= 0)
        caption = "update {}:  {:+.2f} x1 {:+.2f} x2 {:+.2f} = 0".format(update + 1, *new)
        nowhere = [self.low] * 2
        return (
            np.array(region or nowhere),
            np.array(ends or nowhere),
            self.points[self.picks[update]],
            caption,
        )


def figure(plan: Plan) -> tuple:
    """A figure, a function that sets it to a time, and the artists to redraw."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    canvas = FigureCanvasAgg(Figure(np.divide(plan.size, 100), dpi=100))
    axes = canvas.figure.add_axes(
        (0.06, 0.08, 0.91, 0.83), facecolor=ORANGE, xlabel="x1", ylabel="x2"
    )
    axes.axis(np.column_stack([plan.low, plan.high]).ravel())
    artists = [
        *axes.fill(*plan.corners.T, facecolor=BLUE, linewidth=0),
        *axes.plot([], [], "k", linewidth=3),
        *(axes.plot(*plan.points[plan.targets == k].T, "o", ms=8, mec="w")[0] for k in (1, 0)),
        *axes.plot([], [], "o", ms=18, mfc="none", mec="#d00", mew=2),
        axes.set_title(" ", fontsize=20),
    ]

    def show(time: float) -> None:
        region, ends, point, caption = plan.at(time)
        artists[0].set_xy(region)
        artists[1].set_data(*ends.T)
        artists[-2].set_data([point[0]], [point[1]])
        artists[-1].set_text(caption)

    return canvas, show, artists


def funcanimation(plan: Plan, output: str) -> None:
    """What the tutorials teach."""
    canvas, show, _ = figure(plan)
    save_frames(canvas.figure, show, plan.times.repeat(plan.ticks), output)


def save_frames(figure: object, show: object, times: np.ndarray, output: str) -> None:
    import matplotlib
    from imageio_ffmpeg import get_ffmpeg_exe
    from matplotlib.animation import FuncAnimation

    matplotlib.rcParams["animation.ffmpeg_path"] = get_ffmpeg_exe()
    writer = "pillow" if output.endswith(".gif") else "ffmpeg"
    FuncAnimation(figure, show, times).save(output, writer, FPS)


def tuned(plan: Plan, output: str) -> None:
    """What an expert writes: blitting, with pauses drawn once, piped to ffmpeg."""
    from imageio_ffmpeg import get_ffmpeg_exe

    canvas, show, artists = figure(plan)
    for artist in artists:
        artist.set_animated(True)
    canvas.draw()
    background = canvas.copy_from_bbox(canvas.figure.bbox)
    source = "-v error -y -f rawvideo -pix_fmt rgba -s {}x{} -r {} -i -".format(*plan.size, FPS)
    encoding = "-c:v libx264 -preset veryfast -pix_fmt yuv420p -movflags +faststart"
    if output.endswith(".gif"):
        encoding = (
            "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle"
        )
    command = [get_ffmpeg_exe(), *source.split(), *encoding.split(), output]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as ffmpeg:
        for time, ticks in zip(plan.times, plan.ticks, strict=True):
            show(time)
            canvas.restore_region(background)
            for artist in artists:
                canvas.figure.draw_artist(artist)
            ffmpeg.stdin.writelines([canvas.buffer_rgba()] * ticks)
    sys.exit(ffmpeg.returncode)


def manim(plan: Plan, output: str) -> None:
    """Manim Community, with as many moving and held frames."""
    import manim as m

    def placed(points: np.ndarray) -> np.ndarray:
        flat = ((np.atleast_2d(points) - plan.low) / (plan.high - plan.low) - 0.5) * (13, 6.4)
        return np.pad(flat, ((0, 0), (0, 1)))

    class Clip(m.Scene):
        def construct(self) -> None:
            clock, ring, text = m.ValueTracker(0), m.Circle(0.14), m.VMobject()
            ground, shade = (
                m.Polygon(*placed(plan.corners), color=c, fill_opacity=1) for c in (ORANGE, BLUE)
            )
            line = m.Line(color=m.BLACK)
            shade.add_updater(
                lambda s: s.set_points_as_corners(placed(plan.at(clock.get_value())[0]))
            )
            line.add_updater(
                lambda s: s.set_points_as_corners(placed(plan.at(clock.get_value())[1]))
            )
            points = zip(placed(plan.points), plan.targets, strict=True)
            self.add(
                ground,
                shade,
                line,
                *(m.Dot(p, color=(m.ORANGE, m.BLUE)[k]) for p, k in points),
                ring,
            )
            beats, moving = min(len(plan.picks), 30), len(plan.ticks)
            for end in np.linspace(0, len(plan.picks), beats + 1)[1:]:
                _, _, point, caption = plan.at(end - 1e-9)
                self.remove(text)
                self.add(text := m.Text(caption, color=m.BLACK, font_size=24).to_edge(m.UP, 0.2))
                ring.move_to(placed(point)[0])
                self.play(clock.animate.set_value(end), run_time=moving / beats / FPS)
                self.wait(max(1, (sum(plan.ticks) - moving) / beats) / FPS, frozen_frame=True)

    with tempfile.TemporaryDirectory() as media:
        m.config.pixel_width, m.config.pixel_height = plan.size
        m.config.frame_rate, m.config.format, m.config.media_dir = FPS, output[-3:], media
        m.config.background_color, m.config.output_file = m.WHITE, str(Path(output).resolve())
        m.config.disable_caching, m.config.verbosity, m.config.progress_bar = True, "ERROR", "none"
        Clip().render()


if __name__ == "__main__":
    way, plan_path, output = sys.argv[1:]
    {"tuned": tuned, "funcanimation": funcanimation, "manim": manim}[way](Plan(plan_path), output)
