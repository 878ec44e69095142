"""The forecast of a fight, at the foot of the tracker."""
