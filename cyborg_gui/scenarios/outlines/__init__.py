"""“Draft a mission”. In code it is an outline, as a draft is the store's word for unsaved work.

``casting`` and ``drawing`` pick rows of the ``tables`` and the campaign's ``loose_ends``;
``writing`` turns them into records; ``merging`` lays those over what the GM has edited;
``drafting`` saves the result.
"""
