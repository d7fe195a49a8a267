"""Blood & Honor. The rule numbers are those of docs/blood-honor-rules.md."""

from rules.blood_honor.game import BloodHonor

__all__ = ["BloodHonor"]
