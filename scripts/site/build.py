"""Build the course as a static site: python scripts/site/build.py [FOLDER] [--lessons TEAM]"""

import argparse
import json
import shlex
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads import HERE, ROOT, BuildError, Downloads, download, run
from lessons import write_lessons
from licences import write_licences
from patches import patch_jupyterlite
from runtime import remove, unpack_wheels, write_runtime

MANIFEST = "acclab-site.json"  # lists what a build wrote, which is all that the next may delete
EXTENSIONS = "*.data/data/share/jupyter/labextensions"
# JupyterLite's own build scripts, and its icon font in formats for browsers that cannot run it.
UNUSED = ["rspack.*", "doc", "build/fa-*.eot", "build/fa-*.svg", "build/fa-*.ttf"]


def files_in(folder: Path) -> set[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return {path.relative_to(folder).as_posix() for path in paths}


def check_replaceable(site: Path) -> None:
    if site.exists() and not site.is_dir():
        raise BuildError(f"{site} is not a folder")
    try:
        own = {MANIFEST, *json.loads((site / MANIFEST).read_bytes())["files"]}
    except (OSError, ValueError, LookupError, TypeError):
        own = set()
    if others := sorted(files_in(site) - own):
        raise BuildError(
            f"{site} has files that no build put there, such as {others[0]}."
            " Move them, or name another folder."
        )


def write_jupyterlite(downloads: Downloads, packages: Path, source: Path, site: Path) -> None:
    shutil.copyfile(HERE / "jupyter-lite.json", source / "jupyter-lite.json")
    patterns = (f"{EXTENSIONS}/{name}/package.json" for name in ("*", "@*/*"))
    extensions = sorted(found.parent for pattern in patterns for found in packages.glob(pattern))
    options = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,
        "federated_extensions": [str(each) for each in (downloads.kernel, *extensions)],
        "output_dir": str(site),
    }
    (source / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    run("build JupyterLite", downloads.python, "-m", "jupyterlite_core", "build", cwd=source)
    remove(site, UNUSED)
    patch_jupyterlite(site)
    name_the_page(site / "lab/index.html")
    shutil.copyfile(HERE / "index.html", site / "index.html")
    shutil.copyfile(downloads.npm("fflate") / "esm/browser.js", site / "fflate.js")
    revalidate = (site / "extensions/acclab/static/site/revalidate.js").read_bytes()
    worker = site / "service-worker.js"
    worker.write_bytes(revalidate + worker.read_bytes())


def name_the_page(page: Path) -> None:
    """With no icon in the page, a browser would ask for one at the host's root."""
    head = '<title>acclab</title>\n    <link rel="icon" href="../icon-120x120.png">'
    text = page.read_text("utf-8").replace("<title>JupyterLite</title>", head)
    page.write_text(text.replace("Loading JupyterLite...", "Loading the acclab course…"), "utf-8")


def write_site(downloads: Downloads, work: Path, site: Path, team_files: list[str]) -> None:
    print("Building JupyterLite", flush=True)
    packages = unpack_wheels(downloads, work)
    write_jupyterlite(downloads, packages, work / "lite", site)
    write_licences(downloads, packages, site)
    print("Compiling for the browser's Python", flush=True)
    write_runtime(downloads, work).rename(site / "python")
    (site / ".nojekyll").touch()  # GitHub Pages would leave out files whose names start with _
    # The extension's download.js reads `team`.
    manifest = {"version": 1, "files": sorted(files_in(site)), "team": team_files}
    (site / MANIFEST).write_text(json.dumps(manifest, indent=1))


def build(site: Path, team: Path | None) -> None:
    """Build beside `site`, and put the result in its place only when it is whole."""
    check_replaceable(site)
    if not (shutil.which("node") and shutil.which("npm")):
        raise BuildError("it needs node and npm. On Debian or Ubuntu: apt-get install nodejs npm")
    site.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="acclab-site-", dir=site.parent) as name:
        work = Path(name)
        team_files = write_lessons(work / "lite/files", team)
        write_site(download(ROOT / "build/site-tools"), work, work / "site", team_files)
        check_replaceable(site)
        if site.exists():
            site.rename(work / "old")
        (work / "site").rename(site)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the course as a static site.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "build/site")
    parser.add_argument("--lessons", type=Path, help="a folder of a team's lessons, to add")
    options = parser.parse_args()
    site = options.folder.resolve()
    try:
        build(site, options.lessons)
    except (BuildError, OSError) as error:
        sys.exit(f"The site was not built: {error}")
    except KeyboardInterrupt:
        sys.exit("The site was not built: interrupted")
    serve = shlex.join(["python3", "-m", "http.server", "--directory", str(site)])
    print(f"The site is in {site}. To see it, run this and open http://localhost:8000\n  {serve}")


if __name__ == "__main__":
    main()
