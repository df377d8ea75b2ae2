# yaml-language-server: $schema=../baked/schema/gates/art.json
# Ends each prompt that "art prompts" writes, for pictures of your own.
style: A storybook illustration by torchlight, one subject, deep shadow, no lettering.
aspect: "1:1"
