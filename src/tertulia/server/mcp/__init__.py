"""The MCP server: `ask` and the tools, for one client on standard input and output. Only `stdio` needs the SDK."""
