"""From parsed JSON to a sheet. The Dhole's House's files are put in our shape first, so one builder reads both."""
