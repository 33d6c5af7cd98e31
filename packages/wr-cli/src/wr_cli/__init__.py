"""The wr command: weather reports by hand or from cron."""
