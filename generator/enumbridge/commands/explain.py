"""`enumbridge explain`."""

from __future__ import annotations

import argparse
from pathlib import Path

from enumbridge.commands.arguments import DEFAULT_SPEC
from enumbridge.loading import load_catalog
from enumbridge.review.explaining import Explainer, refusal_of
from enumbridge.review.questions import AboutValue, question_of
from enumbridge.review.sides import model_in
from enumbridge.review.terminal import Style


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name",
        metavar="NAME",
        help="an enum (onnx.DataType), a member (onnx.DataType.BFLOAT16), a mapping or a meaning",
    )
    parser.add_argument(
        "second",
        metavar="VALUE|TARGET",
        nargs="?",
        help="after an enum: a raw value or member of it, or the enum to convert to",
    )
    parser.add_argument(
        "--spec",
        type=Path,
        metavar="PATH",
        help=f"a spec or a JSON model; default: {DEFAULT_SPEC}, or without one the catalog",
    )


def run(args: argparse.Namespace) -> int:
    has_spec = args.spec or DEFAULT_SPEC.exists()
    model = model_in(args.spec or DEFAULT_SPEC) if has_spec else load_catalog()
    question = question_of(model, args.name, args.second)
    for line in Explainer(model, Style.of_stdout()).answer(question):
        print(line)
    return int(isinstance(question, AboutValue) and bool(refusal_of(*question)))
