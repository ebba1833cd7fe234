## The start page

