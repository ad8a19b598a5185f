# Words in pictures and their alt text.
