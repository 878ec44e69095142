"""Private. The combat tracker."""
