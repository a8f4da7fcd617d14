"""Files in and out: game data, JSON, The Dhole's House, text and PDF."""
