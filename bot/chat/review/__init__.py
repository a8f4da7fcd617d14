"""The Keeper's say over sheets: review, approval, new dice and corrections."""
