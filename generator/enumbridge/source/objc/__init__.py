"""Reads Objective-C."""
