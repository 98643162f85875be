"""Getting a map's lines back from what a chat, a mail or a spreadsheet made of them."""
