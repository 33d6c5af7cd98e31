"""The actions: each takes forecasts through facts, prose, publication and delivery."""
