from pathlib import Path

from setuptools import find_packages, setup

DEMO = ["gradio>=6.34.0,<7"]

setup(
    name="modeling-athena",
    version="0.1.0",
    description="ATHENA, a math word problem solver for Hugging Face transformers",
    long_description=Path(__file__).with_name("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    license="Apache-2.0",
    python_requires=">=3.11",
    packages=find_packages(include=["modeling_athena*"]),
    include_package_data=False,
    package_data={
        "modeling_athena": ["py.typed", "default/*"],
        "modeling_athena.cli.demo": ["templates/*"],
        "modeling_athena.explain": ["templates/*"],
        "modeling_athena.synthesis": ["*.yaml", "corpus/*.jsonl", "wording/*.yaml"],
    },
    install_requires=[
        "accelerate>=1.16.0",
        "chardet>=7.7.0",
        "datasets>=5.2.0",
        "evaluate>=0.4.6",
        "huggingface-hub>=2.8.0",
        "jinja2>=3.1.6",
        "matplotlib>=3.11.2",
        "numpy>=2.0",
        "openpyxl>=3.1.5",
        "pyarrow>=27.0.0",
        "pyyaml>=6.0.5",
        "rich>=15.0.0",
        "safetensors>=0.8.0",
        "scipy>=1.17.1",
        "torch>=2.13.0",
        "transformers>=5.27.1",
        "typer>=0.29.5",
        "xlsxwriter>=3.3.7",
    ],
    extras_require={
        "demo": DEMO,
        "dev": [
            *DEMO,
            "build",
            "cn2an",
            "hypothesis",
            "mypy",
            "peft",
            "playwright",
            "pytest",
            "ruff",
            "text2num",
            "types-openpyxl",
            "types-PyYAML",
        ],
    },
    entry_points={"console_scripts": ["athena = modeling_athena.cli:main"]},
)
