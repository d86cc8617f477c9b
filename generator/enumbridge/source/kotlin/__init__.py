"""Reads Kotlin."""
