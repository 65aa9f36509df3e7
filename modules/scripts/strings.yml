# Texts that a token shows by writing #id, such as MODIFYWIDGET:main.sell|text=#sell or SAY:#hello.
#
# strings:
#   hello: "Good morning, {name}!"
strings: {}
